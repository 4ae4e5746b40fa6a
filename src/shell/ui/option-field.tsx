import type { Option, OptionValue } from '../../ecs/option.ts';
import { setOption } from '../navigation.ts';
import { complain } from '../notices.ts';
import type { Session } from '../play/session.ts';
import { Choice, Slider, Switch, TextField } from './fields.tsx';

export function OptionField({ open, option }: { open: Session; option: Option }) {
  void open.revision.value;
  const { label, choices, min, max, step, live } = option;
  const value = open.game.world.option(option);
  const onChange = (changed: OptionValue): void => {
    try {
      setOption(option, changed);
    } catch (error) {
      complain(error);
    }
  };
  if (choices) return <Choice {...{ label, value, choices, onChange }} />;
  if (typeof value === 'boolean') return <Switch {...{ label, value, onChange }} />;
  if (typeof value === 'number' && min !== undefined && max !== undefined) {
    return <Slider {...{ label, value, min, max, step, live, onChange }} />;
  }
  return <TextField label={label} value={String(value)} onChange={onChange} />;
}
