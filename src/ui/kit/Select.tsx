import { Select } from 'radix-ui';
import type { ReactNode } from 'react';
import type { Candidate } from '../../games/ironsprue/bench/range/settings';
import '../../games/ironsprue/bench/range/controls.css';

interface BuildSelectProps {
  label: string;
  candidates: readonly Candidate[];
  chosen: Candidate | undefined;
  /** What choosing no build is called. */
  none: string;
  onChoose: (key: string | null) => void;
}

const NONE = 'none';

function Item({ value, children }: { value: string; children: ReactNode }): ReactNode {
  return (
    <Select.Item value={value} className="clip">
      <Select.ItemText>{children}</Select.ItemText>
    </Select.Item>
  );
}

export function BuildSelect({ label, candidates, chosen, none, onChoose }: BuildSelectProps): ReactNode {
  return (
    <Select.Root value={chosen?.key ?? NONE} onValueChange={(key) => onChoose(key === NONE ? null : key)}>
      <Select.Trigger className="button range-select" aria-label={label}>
        <span className="clip">
          {chosen?.build.name ?? none} {chosen && <span className="muted">· {chosen.group}</span>}
        </span>
      </Select.Trigger>
      <Select.Portal>
        <Select.Content className="menu range-options" position="popper" sideOffset={4} collisionPadding={8}>
          <Select.Viewport>
            <Item value={NONE}>{none}</Item>
            {[...new Set(candidates.map(({ group }) => group))].map((name) => (
              <Select.Group key={name}>
                <Select.Label className="range-group clip">{name}</Select.Label>
                {candidates
                  .filter(({ group }) => group === name)
                  .map(({ key, build }) => (
                    <Item key={key} value={key}>
                      {build.name}
                    </Item>
                  ))}
              </Select.Group>
            ))}
          </Select.Viewport>
        </Select.Content>
      </Select.Portal>
    </Select.Root>
  );
}
