import { lookAtDialog } from './steps.js';

/** @typedef {import('./visitor.js').Visitor} Visitor */

/** @type {(kind: string) => string} */
const asking = (kind) => `main[data-asking=${kind}] article`;

/** @type {(visitor: Visitor) => Promise<void>} */
async function visitStory(visitor) {
  await visitor.go('#/campaign/');
  await visitor.look('Campaign', '[data-testid=home]', /Begin the story/);
  await visitor.press('Make a company');
  await visitor.look('New campaign', '[data-testid=new-match]', /The company/);
  await visitor.fill('Seed', 'tour');
  await visitor.press('Begin the campaign');
  await visitor.look('Briefing of a mission', asking('briefing'));
  await visitor.press(/^/, '[aria-label="The company"] button');
  await lookAtDialog(visitor, 'A pilot’s sheet');
  await visitor.press(/^Get ready/);
  await visitor.look('Preparation', asking('preparation'));
  await visitor.press(/^On to the reserves/);
  await visitor.look('Reserves', asking('reserves'));
  await visitor.press(/^Set out/);
  await visitor.look('A scene', asking('scene'));
  await visitor.press(/%/, '[aria-label=Approaches] button');
  await visitor.look('A check', asking('check'));
  await visitor.press(/^Roll/, 'article footer button');
  await visitor.look('After a check', `${asking('scene')}, ${asking('push')}`);
  await visitor.press('Journal');
  await visitor.look('Journal', 'main', /Back to the story/);
}

export const CAMPAIGN_TOUR = [visitStory];
