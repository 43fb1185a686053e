import { hash } from 'node:crypto';

export type Dice = ReturnType<typeof dice>;

/** Each `purpose` has a sequence of its own, so that the timing of one does not change the choices of another. */
export function dice(seed: number, purpose: string) {
  let throws = 0;
  const next = () => hash('sha256', `${seed} ${purpose} ${++throws}`, 'buffer').readUInt32LE() / 2 ** 32;
  return {
    between: (least: number, most: number) => least + next() * (most - least),
    chance: (share: number) => next() < share,
    pick: <T>(items: readonly T[]) => items[Math.floor(next() * items.length)]!,
    shuffle: <T>(items: readonly T[]) =>
      items
        .map((item) => ({ item, place: next() }))
        .sort((a, b) => a.place - b.place)
        .map(({ item }) => item),
  };
}
