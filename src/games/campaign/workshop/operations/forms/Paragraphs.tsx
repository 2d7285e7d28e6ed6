import type { ReactNode } from 'react';
import type { Text } from '../../../../../engine/campaign/operation/operation';
import type { FieldPath } from '../../../../../saves/packs/values';
import { setField } from '../../../../../store/packs/items';
import type { MenuItem } from '../../../../../ui/kit/Menu';
import { Field } from '../../../../../ui/workshop/Field';
import { List } from '../../forms/List';
import type { FormProps } from '../../forms/Part';
import { packEditor } from '../../packEditor';
import { Conditions } from './Conditions';

const actions = (paragraph: Text[number], at: FieldPath): MenuItem[] => [
  typeof paragraph === 'string'
    ? { label: 'Tell it only if…', run: () => setField(packEditor, at, { if: [], text: paragraph }) }
    : { label: 'Always tell it', run: () => setField(packEditor, at, paragraph.text) },
];

/** The `text` of the value at `path`. */
export function Paragraphs({ path, owner }: FormProps): ReactNode {
  return (
    <List<Text[number]>
      path={[...path, 'text']}
      noun="paragraph"
      adding="Add a paragraph"
      fresh="What happens?"
      actions={actions}
    >
      {(paragraph, at, name) =>
        typeof paragraph === 'string' ? (
          <Field path={at} label={`${owner}: ${name}`} />
        ) : (
          <>
            <Conditions path={at} />
            <Field path={[...at, 'text']} label={`${owner}: ${name}`} />
          </>
        )
      }
    </List>
  );
}
