// A hidden page is destroyed. The editor keeps these values until its tab is closed, so the reader finds their place.
import { useLayoutEffect, useState } from 'preact/hooks';
import { api } from './bridge';

const keep = (key: string, value: unknown): void => api.setState({ ...api.getState(), [key]: value });

/** As `useState`, for a value that can be written as JSON. */
export function useKept<T>(key: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState((api.getState()?.[key] as T | undefined) ?? initial);
  return [value, (next) => (keep(key, next), setValue(next))];
}

export function useKeptScroll(): void {
  useLayoutEffect(() => {
    const top = api.getState()?.scroll;
    if (typeof top === 'number') scrollTo({ top });
    const onScroll = (): void => keep('scroll', scrollY);
    addEventListener('scroll', onScroll);
    return () => removeEventListener('scroll', onScroll);
  }, []);
}
