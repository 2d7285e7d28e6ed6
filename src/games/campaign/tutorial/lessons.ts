import type { Campaign } from '../../../engine/campaign/types';
import type { StepOf } from '../../../store/tutorial/lesson';
import type { Course } from '../../../store/tutorial/playLesson';
import { GO_ON, INTO_DOWNTIME, MARA, ODELL, stageStory, take, WREN } from './staging';

type Step = StepOf<Campaign>;

/** A check that this pilot must roll, with any help or none. */
const rollBy = (pilot: number, helper: number): Pick<Step, 'answer' | 'allows'> => ({
  answer: { type: 'roll', pilot, helpers: [helper] },
  allows: (given) => given.type === 'roll' && given.pilot === pilot,
});

const CHECKS: Step[] = [
  {
    tell: 'A scene offers approaches. Each shows who would try it, and their chance, before you commit to anything.',
    task: 'Click *Lift the gate off its hinges*.',
    answer: take('lift'),
  },
  {
    tell: 'A check is a d20, and 10 or more succeeds: 55% for anyone. Odell has a trigger that fits, for +2. A helper adds Accuracy, which is a d6 on top, and shares the consequence.',
    task: 'Turn the help off and on, and watch the odds. Then let Odell *Roll*.',
    ...rollBy(ODELL, MARA),
    rolls: { check: [3], accuracy: [2] },
  },
  {
    tell: 'That fell short. You could push it, as the next lesson does, but nothing much is lost here.',
    task: 'Click *Accept the failure*.',
    answer: { type: 'acceptFailure' },
  },
  {
    tell: 'There is no second try: the gate stays closed until something changes. There is always another way on.',
    task: 'Click *Make it worth his while*.',
    answer: take('bargain'),
  },
  {
    tell: 'Bargaining is Mara’s trade, so the check opens with her to roll. Every modifier is listed with its reason.',
    task: 'Let Mara *Roll*.',
    ...rollBy(MARA, ODELL),
    rolls: { check: [11], accuracy: [4] },
  },
];

const PUSHING: Step[] = [
  {
    tell: 'Some checks can hurt. The consequence is always stated before the roll.',
    task: 'Click *Climb the mast*.',
    answer: take('climb'),
  },
  {
    tell: 'Failure here is slight harm, which is 2 of a pilot’s 6 HP. Wren’s armor would take 1 off.',
    task: 'Let Wren *Roll*.',
    ...rollBy(WREN, ODELL),
    rolls: { check: [4], accuracy: [1] },
  },
  {
    tell: 'A failed check may be pushed: rolled again at once, as Risky. It still succeeds on 10, but has its consequence anyway under 20. Fail again, and you suffer the worse one too.',
    task: 'Click *Push it*.',
    answer: { type: 'push' },
    rolls: { check: [12], accuracy: [3] },
  },
  {
    tell: 'Wren did it, and paid for it. Harm lasts until a rest, and at 0 HP a die decides a pilot’s fate. The river will need everyone.',
    task: 'Click *Haul her across*.',
    answer: take('haul'),
  },
  {
    tell: 'In a challenge everyone rolls, and more must succeed than fail. This one is extended: win two rounds of three.',
    task: 'Click *Roll round 1*.',
    answer: { type: 'rollRound' },
    rolls: { check: [14, 6, 9] },
  },
  {
    tell: 'Two of the three made it, so the round is yours. The tally keeps count, and the odds follow it.',
    task: 'Click *Roll round 2*.',
    answer: { type: 'rollRound' },
    rolls: { check: [5, 17, 2] },
  },
  {
    tell: 'The current takes that one. A challenge cannot be pushed, so it all hangs on the last round.',
    task: 'Click *Roll round 3*.',
    answer: { type: 'rollRound' },
    rolls: { check: [8, 13, 19] },
  },
];

const RESERVES: Step[] = [
  {
    tell: 'The mission is over, and everyone has gained a level and mended. In downtime each pilot takes an action, and only Wren has yet to. Even a low roll offers something, at a price.',
    task: 'With Walk On Ahead chosen, click *Roll for it*.',
    answer: { type: 'takeDowntimeAction', pilot: WREN, action: 'walk-ahead' },
    rolls: { check: [13] },
  },
  {
    tell: 'That wins a reserve: an advantage that is held for the next mission. Tracking tells you where something is.',
    task: 'Choose *Tracking*, and then click *Take Tracking*.',
    answer: { type: 'takeReward', reserves: ['tracking'] },
  },
  {
    tell: 'Reserves are gone when their mission ends, so do not hoard them.',
    task: 'Click *On to the next mission*.',
    answer: GO_ON,
    rolls: { choice: [1, 1] },
  },
  {
    tell: 'A mission opens with its goal and its stakes. This one has begun badly for Odell.',
    task: 'Click *Get ready*.',
    answer: GO_ON,
  },
  {
    tell: 'In preparation pilots may change their mechs and what they carry. These will do as they are.',
    task: 'Click *On to the reserves*.',
    answer: GO_ON,
  },
  {
    tell: 'Here are the reserves that you bring. Some work in the story, and others in battle.',
    task: 'Click *Set out*.',
    answer: GO_ON,
  },
  {
    tell: 'A resource is used once: to give a check Accuracy, to spare it, or to open an approach, as Tracking does here.',
    task: 'Click *Go straight to the hut*.',
    answer: take('notes'),
  },
  {
    tell: 'A rest gives back half of a pilot’s HP. Mechs keep their damage from battle to battle, and only at a rest can they spend their few repairs.',
    task: 'Click *Repair* under Odell’s mech.',
    answer: { type: 'repair', pilot: ODELL, part: 'legs' },
  },
];

export const LESSONS: Course<Campaign>['lessons'] = [
  {
    title: 'A check and its odds',
    stage: () => stageStory([]),
    steps: CHECKS,
    moral:
      'Send the pilot whose trigger fits, and take help when you can bear to share the consequence. Failure closes one way, and never the story.',
  },
  {
    title: 'Pushing and harm',
    stage: () => stageStory(CHECKS),
    steps: PUSHING,
    moral:
      'Push when you would pay the consequence gladly to succeed. In a challenge nobody can hide, so a company needs a spread of triggers.',
  },
  {
    title: 'Downtime and reserves',
    stage: () => stageStory([...CHECKS, ...PUSHING, ...INTO_DOWNTIME]),
    steps: RESERVES,
    moral:
      'Win reserves in downtime, spend them in the mission, and rest when the story lets you. Battles are fought at Ironsprue’s table, which has lessons of its own.',
  },
];
