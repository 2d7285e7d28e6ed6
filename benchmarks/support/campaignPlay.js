// Bundled by `built.js`, since it imports TypeScript.
import { dealCompany } from '../../src/engine/campaign/company/deal';
import { anyOf, seededDice } from '../../src/engine/core/dice';
import { campaign } from '../../src/games/campaign/files/game';
import { standardPack } from '../../src/games/campaign/files/standardPack';
import { botAnswer } from '../../src/games/ironsprue/bots/bots';
import { awaitedIn, beginInner, withInner } from '../../src/saves/inner';
import { newMatch, submit } from '../../src/saves/match';
import { writeSave } from '../../src/saves/save';

function playedOut(start, answer) {
  let match = start;
  for (let decision; (decision = match.game.rules.pending(match));) {
    const [now, command] = answer(match, decision);
    ({ match } = submit(now, now.state.decisions, command));
  }
  return match;
}

/** The standard operation played to its end: its story at random, and its battles by `veteran`. */
export function finishedOperation(seed) {
  const dice = seededDice(seed);
  const operation = standardPack.operations[0].id;
  const begin = { type: 'beginCampaign', ...dealCompany(standardPack, dice), operation, death: false };
  const begun = newMatch(campaign, standardPack, begin, { id: seed, seed, begunAt: '2030-01-01T00:00:00Z' }).match;
  const { save } = playedOut(begun, (story, decision) => {
    if (decision.kind !== 'battle') return [story, anyOf(campaign.rules.options(story, decision), dice)];
    const fight = (match, asked) => [match, botAnswer({ name: 'veteran' }, match, asked, dice)];
    const battle = playedOut(beginInner(story).match, fight);
    return [withInner(story, awaitedIn(story), battle.save), campaign.holder.conclusion(battle)];
  });
  return { save, text: writeSave(save) };
}
