import { type ReactNode, useState } from 'react';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { fieldName, numberName, type Path } from '../../words/pack/fieldNames';
import { shapeAt } from '../../words/pack/shapes';
import { useEditedPack } from '../editing';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { Field } from './Field';
import { PackPage } from './PackPage';

function valuesUnder(pack: Pack, path: Path): Path[] {
  const shape = shapeAt(pack, path);
  return shape.kind === 'group' ? shape.keys.flatMap((key) => valuesUnder(pack, [...path, key])) : [path];
}

/** Every option and tuning number, each beside a link to its rule. */
export default function Numbers(): ReactNode {
  const pack = useEditedPack();
  const [search, setSearch] = useState('');
  const sought = search.trim().toLowerCase();
  const groups = [['options'], ...Object.keys(pack.numbers).map((key) => ['numbers', key])]
    .map((group) => ({
      title: fieldName(group),
      rows: valuesUnder(pack, group)
        .map((path) => ({ path, ...numberName(path) }))
        .filter(({ name, rule }) => [fieldName(group), name, rule].join('\n').toLowerCase().includes(sought)),
    }))
    .filter(({ rows }) => rows.length > 0);
  return (
    <PackPage>
      <input
        type="search"
        aria-label="Find a number"
        placeholder="Find a number by its name, or by a rule such as F5"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <div className="pack-numbers">
        {groups.map(({ title, rows }) => (
          <fieldset key={title} className="pack-card">
            <legend>{title}</legend>
            {rows.map(({ path, name, rule }) => (
              <div key={path.join()} className="pack-line">
                <span>
                  {name} {rule && <RuleLink rule={rule} />}
                </span>
                <Field path={path} label={name} />
              </div>
            ))}
          </fieldset>
        ))}
      </div>
      {groups.length === 0 && <p className="lead">No number matches that search.</p>}
    </PackPage>
  );
}
