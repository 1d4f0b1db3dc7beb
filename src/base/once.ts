/** Keeps what `make` gives for each owner and slot, for as long as the owner lives. */
export function oncePer<Owner extends object, Made>(
  make: (owner: Owner, slot: number) => Made,
): (owner: Owner, slot?: number) => Made {
  const kept = new WeakMap<Owner, Made[]>();
  return (owner, slot = 0) => {
    const slots = kept.get(owner) ?? [];
    kept.set(owner, slots);
    slots[slot] ??= make(owner, slot);
    return slots[slot];
  };
}
