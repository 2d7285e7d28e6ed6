import { suggestedPlacement } from '../../bots/quickSetup';
import { deploymentArea, ENDS } from '../../../../engine/ironsprue/board/ends';
import type { Hex } from '../../../../engine/core/hex';
import { freeDeploymentHexes, mechsToPlace } from '../../../../engine/ironsprue/flow/deployment';
import { nextMechs } from '../../../../engine/ironsprue/flow/rounds';
import type { Decision } from '../../../../engine/ironsprue/model/decisions';
import { present } from '../../../../engine/core/inconsistency';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import { boardIn, type Scene } from '../../../../engine/ironsprue/scene';
import type { Plan } from '../planning';
import { draftActivation } from './activation';
import type { Draft } from './draft';
import { draftMelee } from './melee';
import { draftBackupFire, draftDefence, draftOverwatchShot } from './replies';

const chosenMech = (mechs: readonly Mech[], plan: Plan): Mech =>
  present(mechs.find(({ id }) => id === plan.mech) ?? mechs[0], 'mech');

/** What confirming the plan would do. Teams are picked on a screen of their own, and have no draft. */
export function draftOf(scene: Scene, decision: Decision, plan: Plan, hover: Hex | null): Draft | null {
  const legal = { refusal: null, scene };
  switch (decision.kind) {
    case 'team':
    case 'swap':
      return null;
    case 'end': {
      const end = ENDS[plan.option ?? 1] ?? 'bottom';
      const choices = deploymentArea(boardIn(scene), end, scene.pack.numbers.game.deploymentRows);
      return { ...legal, commands: [{ type: 'chooseEnd', end }], label: `Take the ${end} end`, choices };
    }
    case 'placement': {
      const mech = chosenMech(mechsToPlace(scene.state), plan);
      const { name } = mech.spec;
      const hex = plan.hex ?? suggestedPlacement(scene, mech).hex;
      const shown = { mech: mech.id, hex, choices: freeDeploymentHexes(scene, decision.side) };
      return { ...legal, commands: [{ type: 'place', mech: mech.id, hex }], label: `Place ${name}`, ...shown };
    }
    case 'nextMech': {
      const mechs = nextMechs(scene);
      const { id, spec, hex } = chosenMech(mechs, plan);
      const shown = { mech: id, hex, choices: mechs.map((mech) => mech.hex) };
      return { ...legal, commands: [{ type: 'activate', mech: id }], label: `Activate ${spec.name}`, ...shown };
    }
    case 'activation':
      return draftActivation(scene, plan, hover);
    case 'overwatch':
      return draftOverwatchShot(scene, decision, plan);
    case 'defence':
      return draftDefence(scene, decision, plan);
    case 'backupFire':
      return draftBackupFire(scene, decision, plan);
    default:
      return draftMelee(scene, decision, plan);
  }
}
