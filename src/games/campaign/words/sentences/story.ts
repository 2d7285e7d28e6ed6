import type { EventOf } from '../../../../engine/campaign/model/events';
import type { Page, Ruling } from '../../../../engine/campaign/model/terms';
import { say, type Sentence } from '../../../../saves/log';
import { counted, listed } from '../../../../saves/words';
import { type LogScene, nameIn, type Sentences, stopped } from './sentence';

const page = (rule: string, title: string, prose: string[], weight: Sentence['weight'] = 'turn'): Sentence => ({
  ...say(rule, title, weight),
  prose,
});

const storyPage = (rule: string, { title, text }: Page, more: string[] = []): Sentence =>
  page(rule, title, [...text, ...more]);

const RULINGS: Record<Ruling['kind'], string> = {
  check: 'The GM overrules the check',
  cancel: 'The GM calls it off',
  battle: 'The GM overrules the battle',
  condition: 'The GM overrules a pilot’s condition',
  sheet: 'The GM overrules a pilot’s sheet',
  level: 'The GM overrules the company’s level',
  word: 'The GM overrules',
};

function battleEnded({ outcome }: EventOf<'battleEnded'>, { before }: LogScene): Sentence {
  const { result, rounds, mechs } = outcome;
  const wrecks = mechs.map((side, at) =>
    side.flatMap(({ fate }, mech) => {
      const build = before.fight?.setup.sides[at]?.mechs[mech]?.build;
      return fate === 'standing' || !build ? [] : build.name;
    }),
  );
  const [own = [], theirs = []] = wrecks;
  const when = rounds > 0 ? `in round ${rounds}` : 'before a shot is fired';
  const verdict = result === 'withdrew' ? `The company withdraws ${when}.` : `The battle is ${result} ${when}.`;
  const losses = [
    ...(theirs.length > 0 ? [`The enemy loses ${listed(theirs)}.`] : []),
    own.length > 0 ? `The company loses ${listed(own)}.` : 'All of the company’s mechs come back.',
  ];
  return say('N19', [verdict, ...losses].join(' '), 'notable');
}

function campaignBegan(
  { company, pilots, operation, death, level }: EventOf<'campaignBegan'>,
  { pack }: LogScene,
): Sentence {
  const crew = pilots.map(
    ({ name, background, loadout }) => `${name} (${nameIn(pack.backgrounds, background)}, in ${loadout.mech.name})`,
  );
  const work =
    operation === null ? 'A GM tells their story.' : `They take on ${stopped(nameIn(pack.operations, operation))}`;
  const terms = [...(level > 0 ? [`They begin at level ${level}.`] : []), ...(death ? [] : ['Nobody can die in it.'])];
  return say('N18', [`${company}: ${listed(crew)}.`, work, ...terms].join(' '));
}

export const STORY_SENTENCES = {
  decided: null,
  reseeded: () => say('N1', 'This branch leaves the original story here, with fresh dice.', 'notable'),
  campaignBegan,
  told: ({ by, text }) => (text.length > 0 ? say(by === 'consequence' ? 'N1' : 'N7', text.join('\n\n')) : null),
  marked: null,

  missionBegan: ({ number }) => say('N18', `Mission ${number}`, 'chapter'),
  briefed: ({ briefing }) => storyPage('N18', briefing, [`The goal: ${briefing.goal}`, `At stake: ${briefing.stakes}`]),
  stepBegan: ({ step }) => (step === 'play' ? say('N18', 'The company sets out.') : null),
  sceneEntered: ({ scene }) => storyPage('N26', scene),
  approachTaken: ({ label }) => say('N26', stopped(label), 'notable'),
  // An operation's failure has words of its own, and has often left the scene behind.
  approachClosed: ({ why }, { state }) =>
    why === 'failed' && state.operation === null ? say('N5', 'That way is closed until something changes.') : null,
  circumstancesChanged: () => say('N5', 'Circumstances have changed: what failed may be tried again.'),
  stalled: () => say('N26', 'The pilots have no way on.', 'notable'),

  battleLoomed: ({ plan }) => storyPage('N19', plan, plan.twists),
  battleBegan({ number, setup, map }) {
    const [own, enemy] = setup.sides;
    const [ours, theirs] = [listed(own.mechs.map(({ build }) => build.name)), counted(enemy.mechs.length, 'mech')];
    return say('N19', `Battle ${number} is joined at ${map.name}: ${ours} against ${theirs} of ${stopped(enemy.name)}`);
  },
  battleEnded,
  battleSettled({ won, why }) {
    if (why === 'outOfReach')
      return say('N19', 'The company’s mechs cannot get to the goal in time, and the battle is lost.', 'notable');
    if (why === 'noMech') return say('N19', 'The company has no mech to field, and the battle is lost.', 'notable');
    return say('N25', `The battle is ${won === null ? 'not fought out' : won ? 'won' : 'lost'}.`, 'notable');
  },

  missionEnded({ won, nobodyStands }) {
    if (nobodyStands) return say('N14', 'No pilot is left standing, and the mission is lost.', 'notable');
    return say('N18', `The mission is ${won ? 'won' : 'lost'}.`, 'notable');
  },
  missionChosen: null,
  overruled: ({ kind, reason }) =>
    say('N25', reason ? `${RULINGS[kind]}: ${stopped(reason)}` : `${RULINGS[kind]}.`, 'notable'),
  campaignEnded: ({ ending }) => page('N26', ending.title, ending.text, 'chapter'),
} satisfies Partial<Sentences>;
