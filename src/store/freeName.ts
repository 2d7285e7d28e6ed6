const MOST_LETTERS = 60;

export const stemOf = (name: string): string => name.replace(/ \d+$/, '').slice(0, MOST_LETTERS - 5);

/** `wanted`, or else with the first number after it that is free. */
export function freeName(wanted: string, taken: readonly string[]): string {
  const stem = stemOf(wanted);
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = `${stem} ${number}`;
  return name;
}
