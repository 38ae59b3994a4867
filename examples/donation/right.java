import java.util.Scanner;

public class Main {
  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    long x = in.nextLong();
    long y = in.nextLong();
    System.out.println(x <= y ? "B" : "A");
  }
}
