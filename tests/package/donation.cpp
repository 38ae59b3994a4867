#include <candy/donation.hpp>

constexpr candy::Player winner = candy::winner(2, 3U);

int main() { return winner == candy::Player::b ? 0 : 1; }
