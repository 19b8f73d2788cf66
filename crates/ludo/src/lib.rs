//! Ludo (Člověče, nezlob se!) with special pieces and squares, rule files and computer players.
