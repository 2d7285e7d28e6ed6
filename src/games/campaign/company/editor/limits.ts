import { stockOf } from '../../../../engine/campaign/company/stock';
import type { Pack } from '../../../../engine/campaign/pack/pack';
import type { Sheet } from '../../../../engine/campaign/pack/sheet';

/** What an editor offers. Whether the result is allowed is still for the rules to say. */
export interface Limits {
  /** Triggers and skill points are a new pilot's. Otherwise they are free. */
  isNew: boolean;
  weapons: number;
  gear: number;
  /** With null, every item is in stock. */
  stock: ReadonlySet<string> | null;
  /** How many items may come from outside it. */
  rented: number;
}

/** @public For a GM. */
export const NO_LIMITS: Limits = { isNew: false, weapons: 20, gear: 20, stock: null, rented: 0 };

/** `added` is what the company has added to its stock. */
export function newPilotLimits({ numbers, table }: Pack, added: readonly string[] = []): Limits {
  const { weapons, gear } = numbers.pilot;
  return { isNew: true, weapons, gear, stock: stockOf(table, added), rented: 0 };
}

export interface EditorProps {
  pack: Pack;
  sheet: Sheet;
  /** The rest of the company. */
  others: readonly Sheet[];
  limits: Limits;
  onChange: (sheet: Sheet) => void;
}
