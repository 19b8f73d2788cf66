import java.util.List;

/** What a Ludo bot is asked. Seats count from 0. */
interface Ludo {
    /** {@code at} counts from its owner's start: 0 is the yard, and above the track is home. */
    record Piece(int at, String kind, int square) {
        static Piece of(Json piece) {
            return new Piece(
                    piece.get("at").number(), piece.get("kind").text(), piece.get("square").number());
        }

        static List<List<Piece>> bySeat(Json sets) {
            return sets.list(set -> set.list(Piece::of));
        }
    }

    record Captured(int seat, Piece piece) {
        static Captured of(Json captured) {
            return new Captured(captured.get("seat").number(), Piece.of(captured));
        }
    }

    /** {@code turn} is your seat. {@code rules} has every key of the rule file. */
    record Position(List<List<Piece>> pieces, int turn, int roll, int track, Json rules) {
        static Position of(Json position) {
            return new Position(
                    Piece.bySeat(position.get("pieces")),
                    position.get("turn").number(),
                    position.get("roll").number(),
                    position.get("track").number(),
                    position.get("rules"));
        }
    }

    /** {@code to} is the first landing, and {@code end} the last. {@code upgrade} may be null. */
    record Move(
            boolean pass,
            int from,
            int to,
            int end,
            int square,
            String kind,
            String upgrade,
            List<Captured> captures,
            List<List<Piece>> after,
            boolean again,
            boolean home) {
        static Move of(Json move) {
            return new Move(
                    move.get("pass").isTrue(),
                    move.get("from").number(),
                    move.get("to").number(),
                    move.get("end").number(),
                    move.get("square").number(),
                    move.get("kind").text(),
                    move.get("upgrade").text(),
                    move.get("captures").list(Captured::of),
                    Piece.bySeat(move.get("after")),
                    move.get("again").isTrue(),
                    move.get("home").isTrue());
        }
    }
}
