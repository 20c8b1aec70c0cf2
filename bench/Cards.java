// A right solution of the card game, as a contestant would write it, for timing winmove-stress.
import java.util.*;

public class Cards {
    static byte[][][][] memo;
    static int size;

    static int typeOf(String card) {
        boolean isOdd = (card.charAt(card.length() - 1) - '0') % 2 == 1;
        return card.charAt(0) == '+' ? (isOdd ? 1 : 0) : (isOdd ? 0 : 2);
    }

    static int after(int odd, int type) {
        return type == 0 ? odd : type == 1 ? 1 - odd : 0;
    }

    // The type of a winning card, or -1.
    static int winningType(int[] left, int odd) {
        for (int type = 0; type < 3; type++) {
            if (left[type] == 0)
                continue;
            left[type]--;
            boolean isLost = !wins(left, after(odd, type));
            left[type]++;
            if (isLost)
                return type;
        }
        return -1;
    }

    static boolean wins(int[] left, int odd) {
        if (left[0] + left[1] + left[2] == 0)
            return odd != size % 2;
        byte[] row = memo[odd][left[0]][left[1]];
        if (row[left[2]] == 0)
            row[left[2]] = (byte) (winningType(left, odd) >= 0 ? 1 : 2);
        return row[left[2]] == 1;
    }

    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        size = in.nextInt();
        List<String> cards = new ArrayList<>();
        int[] left = new int[3];
        for (int i = 0; i < size; i++) {
            cards.add(in.next() + " " + in.next());
            left[typeOf(cards.get(i))]++;
        }
        int odd = in.nextInt() % 2;
        memo = new byte[2][left[0] + 1][left[1] + 1][left[2] + 1];
        boolean isOurTurn = wins(left, odd);
        System.out.println(isOurTurn ? "me" : "you");
        for (; !cards.isEmpty(); isOurTurn = !isOurTurn) {
            String card = null;
            if (isOurTurn) {
                int type = winningType(left, odd);
                for (String other : cards)
                    card = typeOf(other) == type ? other : card;
                System.out.println(card);
            } else {
                card = in.next() + " " + in.next();
            }
            cards.remove(card);
            left[typeOf(card)]--;
            odd = after(odd, typeOf(card));
        }
    }
}
