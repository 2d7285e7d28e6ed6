/** The names, no two alike. A repeated one gets its hint in brackets, or a number where the hints are alike too. */
export function namesApart(names: readonly string[], hints: readonly string[] = []): string[] {
  const taken = new Set(names);
  return names.map((name, at) => {
    if (names.indexOf(name) === names.lastIndexOf(name)) return name;
    const alike = names.filter((other, place) => other === name && hints[place] === hints[at]).length > 1;
    let apart = alike ? name : `${name} (${hints[at] ?? ''})`;
    for (let number = 1; taken.has(apart); number++) apart = `${name} (${number})`;
    taken.add(apart);
    return apart;
  });
}

/** Names that tell the items of a pack's list apart, the same in whatever order it lists them. */
export function namesById(items: readonly { id: string; name: string }[]): Map<string, string> {
  const sorted = items.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const names = namesApart(sorted.map(({ name }) => name));
  return new Map(sorted.map(({ id, name }, at) => [id, names[at] ?? name]));
}

/** A player's name, told apart from the other's. */
export const sideName = ({ players }: { players: readonly { name: string }[] }, side: number): string =>
  namesApart(players.map(({ name }) => name))[side] ?? `Side ${side + 1}`;

const firstWord = (name: string): string => name.trim().split(/\s/)[0] ?? name;

/** A character goes by the first word of their name, unless that is too short or another's too. `all` includes theirs. */
export function shortName(name: string, all: readonly string[]): string {
  const first = firstWord(name);
  const sharing = all.filter((other) => firstWord(other) === first);
  return sharing.length === 1 && /^\p{L}{3,}$/u.test(first) && first.toLowerCase() !== 'the' ? first : name;
}
