// The labelled controls that forms are made of.

import type { ComponentChildren } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { keep, readKept } from "../storage/tab";

export interface Field<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

/** An object that a form edits. */
export interface Form<Values> {
  values: Values;
  change: (changes: Partial<Values>) => void;
  /** The properties that tie a control to one of the values. */
  field: <Name extends keyof Values>(name: Name) => Field<Values[Name]>;
}

export function formOf<Values>(
  values: Values,
  change: (changes: Partial<Values>) => void,
): Form<Values> {
  const field = <Name extends keyof Values>(name: Name) => ({
    value: values[name],
    onChange: (value: Values[Name]) => change({ [name]: value } as unknown as Partial<Values>),
  });
  return { values, change, field };
}

export function useForm<Values>(initial: Values): Form<Values> {
  const [values, setValues] = useState(initial);
  return formOf(values, (changes) => setValues((old) => ({ ...old, ...changes })));
}

/**
 * A form that survives a reload of its tab. `key` tells it from other forms. The values that hold
 * `files` are not kept.
 */
export function useKeptForm<Values extends object>(
  key: string,
  initial: Values,
  files: (keyof Values)[] = [],
): Form<Values> {
  const [values, setValues] = useState<Values>(() => readKept(key, initial));
  useEffect(() => {
    const kept = Object.entries(values).filter(([name]) => !files.includes(name as keyof Values));
    keep(key, Object.fromEntries(kept));
  }, [key, values]);
  return formOf(values, (changes) => setValues((old) => ({ ...old, ...changes })));
}

interface Labelled {
  label: string;
  hint?: string;
}

function Labelled(
  props: Labelled & {
    control: (ids: { id: string; "aria-describedby"?: string }) => ComponentChildren;
  },
) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      {props.control({ id, "aria-describedby": props.hint && `${id}-hint` })}
      {props.hint && <small id={`${id}-hint`}>{props.hint}</small>}
    </div>
  );
}

export function TextField({
  value,
  onChange,
  placeholder,
  rows,
  ...labels
}: Field<string> & Labelled & { placeholder?: string; rows?: number }) {
  const shared = { value, placeholder, autocomplete: "off" };
  return (
    <Labelled
      {...labels}
      control={(ids) =>
        rows ? (
          <textarea
            {...ids}
            {...shared}
            rows={rows}
            spellcheck={false}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
        ) : (
          <input
            {...ids}
            {...shared}
            type="text"
            onInput={(event) => onChange(event.currentTarget.value)}
          />
        )
      }
    />
  );
}

/** What is typed counts as soon as it is a number. One that is out of range is put right on leaving. */
export function NumberField({
  value,
  onChange,
  min,
  max,
  ...labels
}: Field<number> & Labelled & { min: number; max: number }) {
  const [typed, setTyped] = useState<string>();
  function onInput(text: string) {
    setTyped(text);
    if (text !== "") {
      onChange(Math.min(max, Math.max(min, Math.round(Number(text)))));
    }
  }
  return (
    <Labelled
      {...labels}
      control={(ids) => (
        <input
          {...ids}
          type="number"
          min={min}
          max={max}
          value={typed ?? value}
          onInput={(event) => onInput(event.currentTarget.value)}
          onBlur={() => setTyped(undefined)}
        />
      )}
    />
  );
}

/** `choices` has the label of each value. */
export function SelectField<Value extends string>({
  value,
  onChange,
  choices,
  ...labels
}: Field<Value> & Labelled & { choices: Partial<Record<Value, string>> }) {
  return (
    <Labelled
      {...labels}
      control={(ids) => (
        <select
          {...ids}
          value={value}
          onChange={(event) => onChange(event.currentTarget.value as Value)}
        >
          {Object.entries(choices).map(([choice, label]) => (
            <option key={choice} value={choice}>
              {label as string}
            </option>
          ))}
        </select>
      )}
    />
  );
}

export function CheckField({ label, value, onChange }: Field<boolean> & { label: string }) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

/** A row of buttons, of which one is pressed. */
export function Switch<Value extends string>({
  label,
  value,
  onChange,
  choices,
}: Field<Value> & { label: string; choices: Record<Value, string> }) {
  return (
    <div class="switch" role="group" aria-label={label}>
      {Object.entries<string>(choices).map(([choice, text]) => (
        <button
          key={choice}
          type="button"
          aria-pressed={choice === value}
          onClick={() => onChange(choice as Value)}
        >
          {text}
        </button>
      ))}
    </div>
  );
}

/** Options that stay folded away until they are wanted. */
export function More({
  label,
  isOpen,
  children,
}: {
  label: string;
  isOpen?: boolean;
  children: ComponentChildren;
}) {
  return (
    <details open={isOpen || undefined}>
      <summary>{label}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
