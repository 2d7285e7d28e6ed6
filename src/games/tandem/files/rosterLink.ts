import { plainLinks } from '../../../saves/plainLinks';
import { ROSTER_MARK } from './rosterMark';

export const { link: rosterLink, unpack: unpackLink } = plainLinks(ROSTER_MARK);
