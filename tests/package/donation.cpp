#include <candy/donation.hpp>

int main(int argc, char** /*argv*/) { return candy::winner(argc, 3U) == candy::Player::b ? 0 : 1; }
