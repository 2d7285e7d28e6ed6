import type { GameEvent } from '../../../engine/campaign/model/events';
import type { Roll } from '../../../engine/campaign/model/terms';
import { itemOf, type Pack } from '../../../engine/campaign/pack/pack';
import type { Loadout, Sheet } from '../../../engine/campaign/pack/sheet';
import type { Campaign } from '../../../engine/campaign/types';
import { insist, present } from '../../../engine/core/inconsistency';
import type { SceneOf } from '../../../engine/core/rules';
import { sum } from '../../../engine/core/sum';
import { missingItems } from '../../../engine/ironsprue/build/assemble';
import type { Build } from '../../../engine/ironsprue/pack/buildSchema';

type Scene = SceneOf<Campaign>;

function checkBuild({ table }: Pack, build: Build): void {
  const [missing] = missingItems(table, build);
  insist(missing === undefined, `${build.name} has "${missing}", which is not in the rules pack`);
}

function checkLoadout(pack: Pack, { mech, armor, weapons, gear }: Loadout): void {
  checkBuild(pack, mech);
  for (const id of [...(armor === null ? [] : [armor]), ...weapons, ...gear]) itemOf(pack, 'kit', id);
}

function checkSheet(pack: Pack, { background, triggers, loadout }: Sheet): void {
  itemOf(pack, 'backgrounds', background);
  for (const { trigger } of triggers) itemOf(pack, 'triggers', trigger);
  checkLoadout(pack, loadout);
}

function checkRoll({ state }: Scene, { pilot, modifiers, die, dice, added, total }: Roll): void {
  present(state.pilots[pilot], `pilot ${pilot}`);
  insist(Math.abs(added) === Math.max(0, ...dice), 'a roll adds what none of its dice shows');
  insist(total === die + added + sum(modifiers.map(({ bonus }) => bonus)), 'a roll does not add up');
}

/** What an event names, which the state may not keep. */
export function checkEvent(scene: Scene, event: GameEvent): void {
  const { pack, state } = scene;
  const checkPilots = (pilots: readonly (number | undefined)[]): void => {
    for (const pilot of pilots) if (pilot !== undefined) present(state.pilots[pilot], `pilot ${pilot}`);
  };
  insist(
    state.phase !== 'unbegun' || state.pilots.length > 0 || event.type === 'decided',
    'the campaign has not begun',
  );
  if ('pilot' in event) checkPilots([event.pilot]);
  switch (event.type) {
    case 'campaignBegan':
      insist(state.decisions === 1, 'the campaign begins twice');
      if (event.operation !== null) itemOf(pack, 'operations', event.operation);
      return event.pilots.forEach((pilot) => checkSheet(pack, pilot));
    case 'recruited':
      return checkSheet(pack, event.recruit);
    case 'sheetSet':
      return checkSheet(pack, event.sheet);
    case 'loadoutChanged':
      return [event.loadout, event.ownLoadout].forEach((loadout) => loadout && checkLoadout(pack, loadout));
    case 'levelSpent':
      return void itemOf(pack, 'triggers', event.trigger.trigger);
    case 'reserveGained':
      if (event.held.reserve !== null) itemOf(pack, 'reserves', event.held.reserve);
      return checkPilots([event.held.assignment.pilot]);
    case 'reserveAssigned':
      return checkPilots([event.assignment.pilot]);
    case 'checkCalled':
      return checkPilots(event.called.among);
    case 'checkRolled':
      checkPilots(event.attempt.helpers);
      return checkRoll(scene, event.attempt.roll);
    case 'roundRolled':
      return event.round.rolls.forEach((roll) => checkRoll(scene, roll));
    case 'downtimeRolled':
      itemOf(pack, 'downtime', event.action);
      return checkRoll(scene, event.roll);
    case 'restBegan':
      return checkPilots(event.pilots.map(({ pilot }) => pilot));
    case 'levelGained':
      return checkPilots(event.pilots);
    case 'battleLoomed': {
      const { allies, enemy } = event.plan;
      return [...allies, ...enemy.mechs, enemy.reinforcement].forEach((mech) => mech && checkBuild(pack, mech.build));
    }
    case 'battleBegan':
      insist(event.pilots.length <= event.setup.sides[0].mechs.length, 'a battle has more pilots than mechs');
      return checkPilots(event.pilots);
    default:
  }
}

export function checkStructure({ state }: Scene): void {
  const { pilots, reserves, phase, fight, plan, ending } = state;
  insist(phase !== 'unbegun', 'the campaign has not begun');
  for (const { name, hp, status } of pilots) insist(status !== 'standing' || hp > 0, `${name} stands with no HP`);
  insist(new Set(reserves.map(({ key }) => key)).size === reserves.length, 'a reserve is held twice');
  insist(fight === null || plan !== null, 'a battle is fought that was never called');
  insist(phase !== 'over' || ending !== null, 'the campaign is over with no ending');
}
