import { STOCK_LISTS, stockKey } from '../../../../engine/campaign/company/stock';
import type { EventOf } from '../../../../engine/campaign/model/events';
import type { Loadout } from '../../../../engine/campaign/pack/sheet';
import type { Pack } from '../../../../engine/campaign/pack/pack';
import { capitalise } from '../../../../engine/core/text';
import { PART_NAMES } from '../../../../engine/ironsprue/model/names';
import { say, type Sentence } from '../../../../saves/log';
import { counted, listed, signed } from '../../../../saves/words';
import { entryName } from '../../../ironsprue/words/pack/fieldNames';
import { pilotNames } from '../names';
import { totalText } from './checks';
import { type LogScene, nameIn, type Sentences, stopped } from './sentence';

const STATUSES = { standing: 'standing', down: 'Down and Out', dead: 'dead' };
const FATES = { standing: 'somehow stays standing, with 1 HP', down: 'is Down and Out', dead: 'dies' };

const mechName = ({ state }: LogScene, pilot: number): string => state.pilots[pilot]?.loadout.mech.name ?? 'The mech';

function loadoutText({ kit }: Pack, { mech, armor, weapons, gear }: Loadout): string {
  const carried = [...(armor === null ? [] : [armor]), ...weapons, ...gear].map((id) => nameIn(kit, id));
  return carried.length > 0 ? `${mech.name}, with ${listed(carried)}` : mech.name;
}

function stockName({ table }: Pack, key: string): string {
  for (const list of STOCK_LISTS) {
    const item = table[list].find(({ id }) => stockKey(list, id) === key);
    if (item) return entryName(table, item);
  }
  return key;
}

function harmed({ pilot, grade, armor, amount, hp }: EventOf<'harmed'>, { name }: LogScene): Sentence {
  const taken = `${amount} HP${armor > 0 ? ' after armor' : ''}`;
  return say('N14', `${name(pilot)} takes ${grade} harm: ${taken}, leaving ${hp > 0 ? hp : 'none'}.`);
}

function restBegan({ pilots }: EventOf<'restBegan'>, { name, before }: LogScene): Sentence {
  const mended = pilots
    .filter(({ pilot, hp }) => hp !== before.pilots[pilot]?.hp)
    .map(({ pilot, hp, woke }) => `${name(pilot)} ${woke ? 'wakes with' : 'is back to'} ${hp} HP`);
  return say('N15', `The company rests.${mended.length > 0 ? ` ${listed(mended)}.` : ''}`);
}

function levelSpent({ pilot, trigger, skill, points }: EventOf<'levelSpent'>, { pack, name }: LogScene): Sentence {
  const knack = `${trigger.words ?? nameIn(pack.triggers, trigger.trigger)} ${signed(trigger.bonus)}`;
  return say('N10', `${name(pilot)} now has ${knack} and ${capitalise(skill)} ${signed(points)}.`);
}

function reserveGone({ name, how }: EventOf<'reserveGone'>, { run }: LogScene): Sentence {
  if (how !== 'expired') return say('N21', `The company ${how === 'spent' ? 'spends' : 'loses'} ${name}.`);
  const names = new Set(run.flatMap((event) => (event.type === 'reserveGone' ? event.name : [])));
  return say('N21', `With the mission over, the company gives up ${listed([...names])}.`);
}

function repairsChanged({ by }: EventOf<'repairsChanged'>, scene: LogScene): Sentence | null {
  if (by === 0) return null;
  const pilots = scene.run.flatMap((event) => (event.type === 'repairsChanged' ? event.pilot : []));
  const mechs = listed(pilots.map((pilot) => mechName(scene, pilot)));
  const change = `${counted(Math.abs(by), 'repair')} ${by > 0 ? 'more' : 'fewer'}`;
  return say('N15', `${mechs} ${pilots.length > 1 ? 'each have' : 'has'} ${change} this mission.`);
}

export const COMPANY_SENTENCES = {
  loadoutChanged: ({ pilot, loadout }, { pack, name }) =>
    say('N13', `${name(pilot)} takes ${loadoutText(pack, loadout)}.`),
  reserveGained: ({ held }, { state }) =>
    say('N21', `The company gains ${held.name}${held.mission > state.mission ? ', for the next mission' : ''}.`),
  reserveAssigned: ({ key, assignment: { pilot } }, { state, name }) => {
    const held = state.reserves.find((each) => each.key === key);
    return held && pilot !== undefined ? say('N21', `${held.name} goes to ${name(pilot)}.`) : null;
  },
  reservesSettled: null,
  reserveGone,

  harmed,
  fateRolled: ({ pilot, die, status }, { name }) =>
    say('N14', `At 0 HP, ${name(pilot)} rolls ${die} and ${FATES[status]}.`, 'notable'),
  rattled: ({ pilot }, { name }) => say('N2', `${name(pilot)} is rattled: 1 Difficulty on their next check.`),
  mechDamaged: ({ pilot, part, amount, lost }, scene) =>
    amount > 0
      ? say(
          'N15',
          `${mechName(scene, pilot)} takes ${amount} damage to its ${PART_NAMES[part]}${lost ? ', and loses it' : ''}.`,
        )
      : null,
  repairsChanged,

  restBegan,
  repaired: ({ pilot, part, cost }, scene) =>
    say(
      'N15',
      `${scene.name(pilot)} spends ${counted(cost, 'repair')} on the ${PART_NAMES[part]} of ${stopped(mechName(scene, pilot))}`,
    ),
  refitBegan: () => say('N13', 'There is a chance to change loadouts.'),
  pauseEnded: null,

  levelGained: ({ level, by, pilots }, { state }) =>
    by > 0 && pilots.length > 0
      ? say('N18', `${pilotNames(state, pilots)} ${pilots.length === 1 ? 'reaches' : 'reach'} level ${level}.`)
      : by === 0
        ? null
        : say('N18', `The company is now at level ${level}.`),
  levelSpent,
  stockAdded: ({ items }, { pack }) =>
    say('N13', `The company adds ${listed(items.map((item) => stockName(pack, item)))} to its stock.`),

  downtimeBegan: ({ actions }) => ({
    ...say('N20', 'Downtime', 'turn'),
    prose: [`Wounds heal and the mechs are made whole. Each pilot has time for ${counted(actions, 'action')}.`],
  }),
  recruited: ({ pilot, recruit }, { before }) =>
    say(
      'N14',
      `${recruit.name} joins the company, in the place of ${before.pilots[pilot]?.name ?? 'the dead'}.`,
      'notable',
    ),
  downtimeRolled: ({ name: action, roll, text }, { name }) => ({
    ...say('N20', `${action}: ${name(roll.pilot)} rolls ${totalText(roll)}.`),
    prose: [text],
  }),
  rewardSettled: ({ taken }) => (taken ? null : say('N20', 'The price is too high, and nothing comes of it.')),

  conditionSet: ({ pilot, condition: { status, hp, wrecked } }, scene) =>
    say(
      'N25',
      `${scene.name(pilot)} is ${STATUSES[status]} with ${hp} HP${wrecked ? `, and ${mechName(scene, pilot)} is a wreck` : ''}.`,
    ),
  sheetSet: ({ sheet }) => say('N25', `The sheet of ${sheet.name} is rewritten.`),
} satisfies Partial<Sentences>;
