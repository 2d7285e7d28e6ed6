import type { ReactNode } from 'react';
import { RuleLink } from '../../../ui/kit/RuleLink';
import { Face } from '../art/Face';
import { OrderChooser } from '../crews/OrderChooser';
import styles from './bench.module.css';
import { changeCrew, type CrewOnBench } from './benchStore';
import { Checks } from './Checks';

export function Orders(props: CrewOnBench): ReactNode {
  const { pack, level, crew } = props;
  return (
    <div className={styles.page}>
      <div className={styles.heading}>
        <Face className={styles.face} face={crew.operator.face} seat="operator" />
        <h2 className="clip">{crew.operator.name}’s Orders</h2>
        <RuleLink rule="T19" />
        <Checks {...props} />
      </div>
      <OrderChooser
        pack={pack}
        level={level}
        orders={crew.orders}
        onChange={(orders) => changeCrew({ ...crew, orders })}
      />
    </div>
  );
}
