import { ironsprue } from '../files/game';
import type { Ironsprue } from '../../../engine/ironsprue/types';
import type { CommandOf } from '../../../engine/ironsprue/model/commands';
import { present } from '../../../engine/core/inconsistency';
import type { StagedMech } from '../../../engine/ironsprue/model/situation';
import type { MechId } from '../../../engine/ironsprue/model/terms';
import { packSchema } from '../../../engine/ironsprue/pack/pack';
import type { Match } from '../../../saves/match';
import { type LessonOf, playScript, stageMatch, type StepOf } from '../../../store/tutorial/lesson';
import frozen from './pack.json' with { type: 'json' };

/** Its mechs are its own, so that balancing a part upsets no script. Its rule numbers must be the standard ones. */
export const tutorialPack = packSchema.parse(frozen);

export type LessonStep = StepOf<Ironsprue>;

type Piece = StagedMech & { kit: 'Wisp' | 'Reaver' | 'Anvil' | 'Bastion' };

export interface Lesson extends LessonOf<Ironsprue> {
  /** The learner's mechs, then the opponent's. They take their IDs in that order. */
  teams: [Piece[], Piece[]];
  order: MechId[];
  /** By default, the first in the order. */
  next?: MechId;
  round?: number;
  score?: [number, number];
}

function kitOf({ kit }: Piece): (typeof tutorialPack.kits)[number] {
  const found = tutorialPack.kits.find(({ name }) => name === kit);
  return present(found, 'such kit');
}

/** The lesson's match, after so many of its steps. */
export function lessonMatch(lesson: Lesson, taken = 0): Match<Ironsprue> {
  const { teams, order, next = present(order[0], 'first mech'), round = 1, score = [0, 0], steps } = lesson;
  const opening: CommandOf<'beginMatch'> = {
    type: 'beginMatch',
    players: [
      { name: 'Ember', roster: teams[0].map(kitOf) },
      { name: 'Cobalt', roster: teams[1].map(kitOf) },
    ],
    length: 1,
    pool: tutorialPack.maps.map(({ id }) => id),
    situation: { mechs: teams.flat(), order, next, round, score },
  };
  return playScript(stageMatch(ironsprue, tutorialPack, [{ answer: opening }]), steps.slice(0, taken));
}
