import { type Refusal, refuse } from '../../core/refusal';
import { sum } from '../../core/sum';
import { buildFaults } from '../../ironsprue/build/legality';
import type { Kit } from '../pack/catalogue';
import { indexOf, type Pack } from '../pack/pack';
import type { Loadout, Sheet } from '../pack/sheet';
import { itemsIn, stockOf } from './stock';

const repeats = (ids: readonly string[]): boolean => new Set(ids).size < ids.length;

/** N13. What no loadout may be, whatever the reserves and the GM say. `others` are the rest of the company. */
export function loadoutFault(pack: Pack, name: string, loadout: Loadout, others: readonly Sheet[]): Refusal | null {
  const { mech, armor, weapons, gear } = loadout;
  const [unfit] = buildFaults(pack.table, mech);
  if (unfit) return refuse(unfit.code, unfit.rule, unfit.message);
  const twin = others.find((other) => other.loadout.mech.pilot === mech.pilot);
  if (twin) return refuse('pilotTwice', 'N13', `${name} and ${twin.name} cannot both fly as the same pilot.`);
  const are = (ids: readonly string[], kind: Kit['kind']): boolean =>
    !repeats(ids) && ids.every((id) => indexOf(pack).kit.get(id)?.kind === kind);
  return are(armor ? [armor] : [], 'armor') && are(weapons, 'weapon') && are(gear, 'gear')
    ? null
    : refuse('unknownKit', 'N13', `${name} may carry only the listed armor, weapons and gear, each once.`);
}

/** What no sheet may be, at any level. */
export function sheetFault(pack: Pack, sheet: Sheet, others: readonly Sheet[]): Refusal | null {
  const { name, triggers } = sheet;
  if (name.trim() === '') return refuse('noName', 'N13', 'Every pilot needs a name.');
  if (others.some((other) => other.name.trim().toLowerCase() === name.trim().toLowerCase()))
    return refuse('nameTwice', 'N13', `Two pilots are called ${name}. Give each a name of their own.`);
  if (!indexOf(pack).backgrounds.has(sheet.background))
    return refuse('unknownBackground', 'N11', `${name} needs one of the listed backgrounds.`);
  const ids = triggers.map(({ trigger }) => trigger);
  if (repeats(ids) || ids.some((id) => !indexOf(pack).triggers.has(id)))
    return refuse('unknownTrigger', 'N10', `Each of ${name}'s triggers must be, or narrow, a different listed one.`);
  return loadoutFault(pack, name, sheet.loadout, others);
}

/** N10 to N13. Why a sheet is not a new pilot's, at LL0. `added` is what the company has added to its stock. */
export function newSheetFault(
  pack: Pack,
  sheet: Sheet,
  others: readonly Sheet[],
  added: readonly string[] = [],
): Refusal | null {
  const { name, triggers, loadout } = sheet;
  const { triggers: wanted, triggerStep, skillPoints, mostSkill, weapons, gear } = pack.numbers.pilot;
  const fault = sheetFault(pack, sheet, others);
  if (fault) return fault;
  if (triggers.length !== wanted || triggers.some(({ bonus }) => bonus !== triggerStep))
    return refuse('triggerCount', 'N10', `${name} needs ${wanted} triggers, at +${triggerStep} each.`);
  const points = Object.values(sheet.skills);
  if (sum(points) !== skillPoints || Math.max(...points) > mostSkill)
    return refuse('skillPoints', 'N12', `${name} has ${skillPoints} points to put into mech skills.`);
  if (loadout.weapons.length > weapons || loadout.gear.length > gear)
    return refuse('overloaded', 'N13', `${name} can carry ${weapons} weapons and ${gear} pieces of gear.`);
  const stock = stockOf(pack.table, added);
  return itemsIn(loadout.mech).every((item) => stock.has(item))
    ? null
    : refuse('outOfStock', 'N13', `${loadout.mech.name} has an item that is not in the company's stock.`);
}

export const companyFault = (pack: Pack, sheets: readonly Sheet[]): Refusal | null =>
  sheets.flatMap((sheet, place) => newSheetFault(pack, sheet, sheets.slice(0, place)) ?? [])[0] ?? null;
