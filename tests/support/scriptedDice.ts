import type { Dice } from '../../src/engine/core/dice';

export interface ScriptedDice extends Dice {
  /** Throws if any scripted face was never rolled. */
  finish(): void;
}

/** Dice that show these faces, by what each is rolled for, and throw on any other roll. */
export function scriptedDice(script: [purpose: string, faces: number | number[]][]): ScriptedDice {
  const queues = new Map<string, number[]>();
  for (const [purpose, faces] of script) queues.set(purpose, [queues.get(purpose) ?? [], faces].flat());
  return {
    roll(sides, purpose) {
      const face = queues.get(purpose)?.shift();
      if (face === undefined) throw new Error(`The script has no d${sides} left for "${purpose}".`);
      if (face < 1 || face > sides) throw new Error(`A d${sides} for "${purpose}" cannot show ${face}.`);
      return face;
    },
    finish() {
      const left = [...queues].filter(([, faces]) => faces.length > 0);
      if (left.length > 0)
        throw new Error(`Scripted dice were left over: ${JSON.stringify(Object.fromEntries(left))}.`);
    },
  };
}
