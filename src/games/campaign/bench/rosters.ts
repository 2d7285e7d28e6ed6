import { createRosterShelf } from '../../../store/rosters/shelf';
import { readRosterFile, writeRoster } from '../files/roster';

export const shelf = createRosterShelf('campaign', (text) => readRosterFile(text).value, writeRoster);
