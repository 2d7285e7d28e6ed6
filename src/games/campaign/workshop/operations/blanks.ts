import { type Check, checkSchema } from '../../../../engine/campaign/operation/check';
import type { Cost } from '../../../../engine/campaign/operation/effects';
import {
  type Approach,
  approachSchema,
  type Battle,
  battleSchema,
  type Ending,
  type Mission,
  missionSchema,
  type Next,
  type Outcome,
  type Operation,
  operationSchema,
  type StoryScene,
} from '../../../../engine/campaign/operation/operation';
import { uniqueId } from '../../../../saves/uniqueId';

/** The first ID of the form `stem-1` that is not taken. */
export function freeId(stem: string, taken: readonly { id: string }[]): string {
  let number = 1;
  while (taken.some(({ id }) => id === `${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}

export const WORSE: Cost = { text: 'It goes worse.', effects: [] };

export const blankCheck = (): Check => checkSchema.parse({ consequence: { text: 'It goes badly.' }, worse: WORSE });

export const blankOutcome = (next: Next | undefined): Outcome => ({ text: [], effects: [], next });

export const blankApproach = (id: string, next: string): Approach =>
  approachSchema.parse({ id, label: 'Go on', success: { next } });

export const blankScene = (id: string, next: string): StoryScene => ({
  id,
  title: 'New scene',
  text: ['What do the pilots find here?'],
  approaches: [blankApproach('approach-1', next)],
});

export const blankBattle = (id: string, map: string, mech: string): Battle =>
  battleSchema.parse({
    id,
    title: 'New battle',
    map,
    goal: { kind: 'score' },
    enemy: 'The Enemy',
    enemies: [mech],
    victory: { next: 'won' },
    defeat: { next: 'lost' },
  });

/** With no `next`, it leads to the mission after it. */
export const blankMission = (id: string, scene: string, next?: string): Mission =>
  missionSchema.parse({
    id,
    title: 'New mission',
    goal: 'What must the pilots do?',
    stakes: 'What happens if they fail?',
    start: scene,
    scenes: [blankScene(scene, 'won')],
    won: { next },
    lost: { next },
  });

export const blankEnding = (id: string, title = 'New ending'): Ending => ({ id, title, text: ['How does it end?'] });

/** The least that can be played. */
export const blankOperation = (): Operation =>
  operationSchema.parse({
    format: 'ironsprue/operation',
    version: 1,
    system: 'campaign',
    id: uniqueId('operation'),
    name: 'New operation',
    summary: 'What is it about?',
    missions: [blankMission('mission-1', 'scene-1', 'ending-1')],
    endings: [blankEnding('ending-1', 'The end')],
  });
