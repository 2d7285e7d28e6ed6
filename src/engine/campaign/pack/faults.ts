import { type PlacedFault, placed, repeatedIds } from '../../core/packFaults';
import { placedFaults as tableFaults } from '../../ironsprue/build/packFaults';
import { effectFaults, unknownAmong } from '../operation/termFaults';
import { BANDS } from './catalogue';
import { LISTS, type Pack } from './pack';
import { SKILLS } from './terms';

function* numberFaults({ numbers: { check, pilot }, triggers }: Pack): Generator<PlacedFault> {
  if (check.high < check.target)
    yield placed(['numbers', 'check', 'high'], 'A high roll must be at least what a check needs to succeed.');
  if (pilot.triggers > triggers.length)
    yield placed(
      ['numbers', 'pilot', 'triggers'],
      `A pilot begins with more triggers than the ${triggers.length} listed.`,
    );
  if (pilot.triggerStep > pilot.mostTrigger)
    yield placed(['numbers', 'pilot', 'triggerStep'], 'A new trigger would be over the most that one may be.');
  if (pilot.skillPoints > pilot.mostSkill * SKILLS.length)
    yield placed(['numbers', 'pilot', 'skillPoints'], 'A pilot begins with more points than the mech skills can take.');
}

const downtimeFaults = (pack: Pack): PlacedFault[] =>
  pack.downtime.flatMap((action, place) => [
    ...unknownAmong(pack, 'triggers', action.triggers, ['downtime', place, 'triggers']),
    ...unknownAmong(pack, 'reserves', action.reserves, ['downtime', place, 'reserves']),
    ...BANDS.flatMap((band) => [
      ...effectFaults(pack, action[band].effects, ['downtime', place, band, 'effects']),
      ...effectFaults(pack, action[band].price?.effects ?? [], ['downtime', place, band, 'price', 'effects']),
    ]),
  ]);

/** What makes any campaign impossible. An operation's faults keep only that operation from being played. */
export const placedFaults = (pack: Pack): PlacedFault[] => [
  ...repeatedIds(pack, LISTS),
  ...numberFaults(pack),
  ...downtimeFaults(pack),
  ...tableFaults(pack.table).map(({ at, message }) => placed(['table', ...at], message)),
];
