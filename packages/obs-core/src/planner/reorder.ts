/** The moves that turn one order into another. Each takes an entry out and puts it back at `index`. */
export function movesBetween<T>(current: readonly T[], wanted: readonly T[]): { entry: T; index: number }[] {
  const order = [...current];
  const moves: { entry: T; index: number }[] = [];
  const move = (entry: T, index: number): void => {
    order.splice(order.indexOf(entry), 1);
    order.splice(index, 0, entry);
    moves.push({ entry, index });
  };

  for (const [index, entry] of wanted.entries()) {
    const inTheWay = order[index] as T;
    if (inTheWay === entry) continue;
    // One entry that belongs further on is moved itself, rather than all that have to pass it.
    if (order[index + 1] === entry) move(inTheWay, wanted.indexOf(inTheWay));
    else move(entry, index);
  }
  return moves;
}

/** The fewest entries that, each moved to the end in turn, make the wanted order. */
export function movesToEnd<T>(current: readonly T[], wanted: readonly T[]): T[] {
  const alreadyInOrder = current.reduce((count, entry) => (entry === wanted[count] ? count + 1 : count), 0);
  return wanted.slice(alreadyInOrder);
}
