import { distance } from '../../../../engine/core/hex';
import { sum } from '../../../../engine/core/sum';
import type { EventOf } from '../../../../engine/overcharge/model/events';
import { unitOf } from '../../../../engine/overcharge/model/state';
import { boardIn } from '../../../../engine/overcharge/scene';
import { say, type Sentence } from '../../../../saves/log';
import { hexes } from '../../../../saves/words';
import { characterName, hexName, itemName } from '../names';
import { type LogScene, paid, runBefore, type Sentences } from './sentence';

/** A walk's steps are one line, which the last of them tells. One that something interrupted goes on in another. */
function walked(event: EventOf<'stepped'>, scene: LogScene): Sentence | null {
  if (scene.next?.type === 'stepped') return null;
  const steps = [...runBefore(scene, 'stepped'), event];
  const isFirst = scene.earlier.at(-steps.length)?.type === 'moveBegan';
  const way = `${hexes(sum(steps.map(({ route }) => route.length)))} to ${hexName(unitOf(scene.state, event.unit).hex)}`;
  return say('O23', `${scene.name(event.unit)} ${isFirst ? `moves ${way}${paid(scene)}` : `goes on ${way}`}.`);
}

function flew({ unit, from, hex, altitude }: EventOf<'flew'>, scene: LogScene): Sentence {
  const [name, cost] = [scene.name(unit), paid(scene)];
  if (from === hex)
    return say('O9', `${name} ${altitude === 0 ? 'lands' : `flies to an altitude of ${altitude}`}${cost}.`);
  const end = altitude === 0 ? 'and lands' : `at an altitude of ${altitude}`;
  return say('O9', `${name} flies ${hexes(distance(from, hex))} to ${hexName(hex)}, ${end}${cost}.`);
}

/** The sentence of an action that is all in its verb. */
const does =
  (rule: string, what: string) =>
  ({ unit }: { unit: number }, scene: LogScene): Sentence =>
    say(rule, `${scene.name(unit)} ${what}${paid(scene)}.`);

function uses(what: string, { unit, thing }: { unit: number; thing: number }, scene: LogScene): string {
  const hex = boardIn(scene).things[thing]?.hex ?? 0;
  return `${scene.name(unit)} ${what} at ${hexName(hex)}${paid(scene)}`;
}

function dismounted({ unit, mech, hex, cause }: EventOf<'dismounted'>, scene: LogScene): Sentence {
  const [pilot, from] = [scene.name(unit), scene.name(mech)];
  if (cause === 'chosen') return say('O30', `${pilot} Dismounts from ${from}, to ${hexName(hex)}${paid(scene)}.`);
  return cause === 'ejected'
    ? say('O15', `${pilot} ejects from ${from}, and is on foot at ${hexName(hex)}.`, 'notable')
    : say('O31', `${pilot} is dragged out of ${from}.`);
}

/** Turns, movement, and the actions that harm nobody. */
export const TURN_SENTENCES = {
  roundBegan: ({ round }) => say('O4', `Round ${round}`, 'chapter'),
  turnBegan({ unit, ap, owed }, { state }) {
    const debt = owed > 0 ? `, after ${owed} spent on Reactions` : '';
    return say('O5', `${characterName(state, unit)}: ${ap} AP${debt}`, 'turn');
  },
  turnEnded: null,
  roundEnded: null,
  acted: null,
  overcharged({ unit, ap }, { state, next, name }) {
    const heat = next?.type === 'heatChanged' ? `, and goes to ${unitOf(state, unit).heat + next.amount} Heat` : '';
    return say('O26', `${name(unit)} Overcharges for ${ap} more AP${heat}.`);
  },
  gearUsed: null,
  reloaded: does('O28', 'Stabilizes to reload'),
  pickedUp: ({ unit, slot }, { pack, state, name }) =>
    say('O16', `${name(unit)} picks up the ${itemName(pack, unitOf(state, unit).gear[slot]?.item ?? '')}.`),
  braced: ({ unit, amount }, scene) =>
    say('O24', `${scene.name(unit)} Braces${paid(scene)}: all damage to it is ${amount} less.`),
  disengaged: does('O25', 'Disengages'),
  shutDown: does('O27', 'Shuts Down'),
  bootedUp: does('O27', 'Boots Up'),
  stoodUp: does('O19', 'stands up'),
  moveBegan: null,
  stepped: walked,
  flew,
  moveEnded: ({ unit, halted }, { state, name }) =>
    halted && unitOf(state, unit).status === 'present' ? say('O18', `${name(unit)} is stopped short.`) : null,
  teleported({ unit, from, hex }, scene) {
    return say('O18', `${scene.name(unit)} teleports ${hexes(distance(from, hex))} to ${hexName(hex)}${paid(scene)}.`);
  },
  left: ({ unit }, scene) => say('O34', `${scene.name(unit)} leaves by an exit${paid(scene)}.`, 'notable'),
  helpedUp({ unit, by }, scene) {
    const system = scene.earlier.find((event) => event.type === 'acted')?.item;
    const how = system ? ` with its ${itemName(scene.pack, system)}` : '';
    return say('O22', `${scene.name(by)} gets ${scene.name(unit)} up${how}${paid(scene)}.`, 'notable');
  },
  mounted({ unit, mech }, scene) {
    const { side, owner } = unitOf(scene.state, mech);
    const [pilot, machine] = [scene.name(unit), scene.name(mech)];
    if (scene.earlier.some(({ type }) => type === 'rodeoRolled'))
      return say('O31', `${pilot} takes over ${machine}.`, 'notable');
    if (side === owner) return say('O30', `${pilot} Mounts ${machine}${paid(scene)}.`);
    return say('O30', `${pilot} Mounts ${machine}, and steals it${paid(scene)}.`, 'notable');
  },
  dismounted,
  doorMoved: (event, scene) => say('O23', `${uses(`${event.open ? 'opens' : 'shuts'} the door`, event, scene)}.`),
  terminalTaken: (event, scene) => say('O34', `${uses('takes the terminal', event, scene)}.`, 'notable'),
  worksWrecked: (event, scene) => say('O34', `${uses('wrecks the works', event, scene)}.`, 'notable'),
  cargoTaken: (event, scene) =>
    say('O32', `${uses('takes the cargo', event, scene)}: ${scene.name(event.pilot)} gains a repair.`),
} satisfies Partial<Sentences>;
