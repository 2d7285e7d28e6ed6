import { anyOf, type Dice } from '../../src/engine/core/dice';
import type { PackFormat } from '../../src/saves/packs/format';
import { asKind, isKind, shapeAt } from '../../src/saves/packs/shapes';
import { type BasePack, type FieldPath, itemsIn, setValueAt, valueAt } from '../../src/saves/packs/values';
import { produce } from '../../src/saves/packs/produce';

const DICE = ['1d2', '1d2-9', '1d4-1', '2d6+1', '12d20+99', '12d2'];

/** Random edits of a game's pack. `keys` are the parts to edit, of which the third is a list of items. */
export function oddPacks<Pack extends BasePack>(
  { schema: packSchema, names: packNames, faults }: Pick<PackFormat<Pack>, 'schema' | 'names' | 'faults'>,
  keys: string[],
  repaint: (pack: Pack, dice: Dice) => Pack,
) {
  /** Every value that the schema has a place for, whether or not the pack gives it. */
  function pathsIn(pack: Pack, path: FieldPath): FieldPath[] {
    const [value, shape] = [valueAt(pack, path), shapeAt(packSchema, pack, path)];
    if (Array.isArray(value)) return [path, ...value.flatMap((_, place) => pathsIn(pack, [...path, place]))];
    return shape.kind === 'group' ? shape.keys.flatMap((key) => pathsIn(pack, [...path, key])) : [path];
  }

  function oddValue(pack: Pack, path: FieldPath, dice: Dice): unknown {
    const [value, shape] = [valueAt(pack, path), shapeAt(packSchema, pack, path)];
    const ids = itemsIn(pack, packNames.link(path.filter((key) => typeof key === 'string')) ?? keys[2]).map(
      ({ id }) => id,
    );
    const link = () => anyOf([...ids, 'missing'], dice);
    if (shape.optional && dice.roll(4, '') === 1) return undefined;
    if (shape.kind === 'links') return Array.from({ length: anyOf([0, 1, 3, 12], dice) }, link);
    if (Array.isArray(value)) return value.toSpliced(dice.roll(value.length + 1, '') - 1, anyOf([1, 1, 99], dice));
    if (shape.kind === 'number')
      return anyOf([shape.least, shape.most, shape.least - 1 + dice.roll(shape.most - shape.least + 1, '')], dice);
    if (shape.kind === 'keyword') return anyOf(shape.keywords, dice);
    if (shape.kind === 'flag') return !value;
    return shape.schema.safeParse('text').success ? link() : anyOf(DICE, dice);
  }

  /** One edit, often to the limit of what the schema allows. It may break the pack. */
  function oddEdit(pack: Pack, dice: Dice): Pack {
    const key = anyOf(keys, dice);
    if (key === 'maps') return repaint(pack, dice);
    const path = anyOf(
      pathsIn(pack, [key]).filter((each) => each.at(-1) !== 'id' && each.at(-1) !== 'drawing'),
      dice,
    );
    const [value, holder] = [oddValue(pack, path, dice), path.slice(0, -1)];
    return produce(pack, (draft) => {
      if (!isKind(packSchema, pack, path)) return setValueAt(draft, path, value);
      const sample = itemsIn(pack, key).find((item) => valueAt(item, path.slice(-1)) === value);
      setValueAt(draft, holder, asKind(packSchema, pack, holder, value, sample));
    });
  }

  /** A pack far from `base` that still has no fault. */
  function oddPack(base: Pack, dice: Dice, edits: number): Pack {
    let pack = base;
    for (let edit = 0; edit < edits; edit++) {
      const next = oddEdit(pack, dice);
      if (packSchema.safeParse(next).success && faults(next).length === 0) pack = next;
    }
    return pack;
  }

  return { oddEdit, oddPack };
}
