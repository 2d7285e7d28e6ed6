// Needs no browser. Over 100 games it adds up how long the table dwells on each event, and the clicks that each command
// takes (`clicksFor`). It leaves out changes of mind, and says nothing of how long people think.
import { builtPlay } from './support/built.js';
import { figure, quantile } from './support/measure.js';

export const about = 'the clicks and the animation of a game played as veteran plays it, against twenty minutes';

const GAMES = 100;

/** Confirming one of these gives the move that was planned before it, with no click of the move's own. */
const AFTER_A_MOVE = [
  'fire',
  'barrage',
  'aimedShot',
  'lockOn',
  'melee',
  'charge',
  'overwatch',
  'brace',
  'vent',
  'prepare',
  'stabilize',
  'endActivation',
];

/** Any weapon but the right hand's is taken to need a click, and so is a load or an Overdrive. */
const choosing = ({ weapon, ammo }) => Number(weapon !== 'rightHand') + Number(ammo !== 'standard');

function clicksFor(command, next) {
  switch (command.type) {
    case 'move':
      return AFTER_A_MOVE.includes(next?.type) ? 1 : 2;
    case 'fire':
      return 2 + choosing(command);
    case 'aimedShot':
      return 4 + choosing(command);
    case 'barrage': {
      const [first, second] = command.volleys;
      return 3 + choosing(first) + (first.target === second.target && second.ammo === 'standard' ? 0 : 2);
    }
    case 'lockOn':
    case 'melee':
    case 'overwatch':
      return 3;
    case 'charge':
      return 4;
    case 'throw':
    case 'takeOverwatchShot':
      return 2;
    default:
      return 1;
  }
}

export async function run() {
  const { veteranGame, dwellOn } = await builtPlay();
  const games = Array.from({ length: GAMES }, (_, number) => {
    const moments = veteranGame(number);
    const played = moments.at(-1).save.record.slice(moments[0].save.record.length);
    const events = played.flatMap((entry) => entry.events);
    return {
      Activations: events.filter(({ type }) => type === 'activationEnded').length,
      Decisions: played.length,
      Clicks: played.reduce((sum, { command }, place) => sum + clicksFor(command, played[place + 1]?.command), 0),
      'Seconds of animation': events.reduce((sum, event) => sum + dwellOn(event, false), 0) / 1000,
    };
  });
  for (const name of Object.keys(games[0])) {
    const [median, long] = [0.5, 0.95].map((share) =>
      figure(
        quantile(
          games.map((game) => game[name]),
          share,
        ),
      ),
    );
    console.log(`${name}: median ${median}, 95th percentile ${long}`);
  }
  const left = games.map((game) => (20 * 60 - game['Seconds of animation']) / game.Activations);
  console.log(`Twenty minutes leave ${figure(quantile(left, 0.5))} s to think and click in each activation.`);
}
