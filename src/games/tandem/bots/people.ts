import { anyOf, type Dice } from '../../../engine/core/dice';
import type { Character } from '../../../engine/core/people';

/** No two begin alike, since the turn track has room for little more. */
const GIVEN =
  `Abeni Anouk Arlo Basil Bexley Bruna Cato Ciro Cleo Dagny Dov Duna Edda Emeka Esko Faro Fenna Fitz Gaspar Gita
  Greer Halle Hiro Hux Idris Ilka Ivo Jarrah Joss Juno Kaveh Keziah Kip Lasse Lio Lupe Marit Milo Mosi Nadim Nell Noor
  Odile Orrin Oska Pavo Petra Pim Quill Rafi Renke Runa Sefa Signe Suvi Tamsin Teo Tycho Ulla Uri Vesna Vik Wanda Wick
  Xan Yara Yusra Zeb Zofia Zuri`.split(/\s+/);

const FAMILY =
  `Ashgrove Bellwether Brandvold Calloway Cindersby Corrow Dunmarrow Eskerly Farrowgate Flintoft Galewood Harrowby
  Hollin Ironmonger Jessop Kestrane Kilnworth Larkspur Lowbridge Marlowick Mossbank Northam Oakhollow Okarro Pellam
  Quarrender Redfern Rookwell Saltmarsh Sandoro Stroud Tallowin Thackery Tolvane Underhay Varga Wexcombe Whitlock Yarrow
  Zelenko`.split(/\s+/);

const FACES = 9999;

/** A character whose given name none of `others` has, while there are names to spare. */
export function newCharacter(others: readonly Character[], dice: Dice): Character {
  const unused = (names: string[]): string[] => {
    const free = names.filter((word) => !others.some(({ name }) => name.split(' ').includes(word)));
    return free.length > 0 ? free : names;
  };
  const name = `${anyOf(unused(GIVEN), dice)} ${anyOf(unused(FAMILY), dice)}`;
  return { name, face: dice.roll(FACES, 'choice') };
}
