function collect(move, position) {
  // @card-collect-how
  return move.distance === 0;
}

function approach(move, position) {
  // @card-approach-how
  return -move.distance;
}

function roam(move, position) {
  // @card-roam-how
  return move.reach;
}

function anchor(move, position) {
  // @card-anchor-how
  const [row, column] = move.to;
  const isFixed = row % 2 === 0 && column % 2 === 0;
  return position.phase === "walk" && isFixed;
}

function junction(move, position) {
  // @card-junction-how
  const [row, column] = move.to;
  const tile = position.board[row][column];
  return position.phase === "walk" && "├┤┬┴".includes(tile);
}

function middle(move, position) {
  // @card-middle-how
  const [row, column] = move.to;
  const centre = Math.floor(position.size / 2);
  return -Math.abs(row - centre) - Math.abs(column - centre);
}

const CARDS = [collect, approach, roam, anchor, junction, middle];

function choose(position, moves) {
  for (const card of CARDS) {
    // @cards-comment-narrow
    const points = moves.map((move) => Number(card(move, position)));
    const best = Math.max(...points);
    moves = moves.filter((_, index) => points[index] === best);
  }
  // @cards-comment-chance
  return moves[Math.floor(Math.random() * moves.length)];
}
