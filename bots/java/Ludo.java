import java.util.List;

/** What a Ludo bot is asked. Seats count from 0. */
interface Ludo {
    /** {@code at} counts from its owner's start: 0 is the yard, and above the track is home. */
    record Piece(int at, String kind) {
        static Piece of(Json piece) {
            return piece.value() instanceof Double
                    ? new Piece(piece.number(), "normal")
                    : new Piece(piece.get("at").number(), piece.get("kind").text());
        }

        static List<List<Piece>> bySeat(Json sets) {
            return sets.list(set -> set.list(Piece::of));
        }
    }

    /** {@code turn} is your seat. {@code rules} has every key of the rule file. */
    record Position(List<List<Piece>> pieces, int turn, int roll, int track, Json rules) {
        static Position of(Json position) {
            Json rules = position.get("rules");
            return new Position(
                    Piece.bySeat(position.get("pieces")),
                    position.get("turn").number(),
                    position.get("roll").number(),
                    rules.get("track").number(),
                    rules);
        }

        /** How many of the others' pieces the move sends to their yard. */
        long captures(Move move) {
            long captures = 0;
            for (int seat = 0; seat < move.after().size(); seat++) {
                if (seat != turn) {
                    captures += inYard(move.after().get(seat)) - inYard(pieces.get(seat));
                }
            }
            return captures;
        }

        private static long inYard(List<Piece> set) {
            return set.stream().filter(piece -> piece.at() == 0).count();
        }
    }

    /** {@code to} is the first landing, and {@code upgrade} may be null. A pass has nothing else. */
    record Move(
            boolean pass,
            int from,
            int to,
            String kind,
            String upgrade,
            List<List<Piece>> after,
            boolean again) {
        static Move of(Json move) {
            return new Move(
                    move.get("pass").isTrue(),
                    move.get("from").number(),
                    move.get("to").number(),
                    move.get("kind").text(),
                    move.get("upgrade").text(),
                    Piece.bySeat(move.get("after")),
                    move.get("again").isTrue());
        }
    }
}
