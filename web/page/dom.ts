// Small helpers for the document. Text always goes in as text, never as markup.

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function button(label: string, action: () => unknown, className = ""): HTMLButtonElement {
  return Object.assign(element("button", className, label), { onclick: action });
}

/** Marks the buttons of a group that has one value for each. */
export function markPressed(group: HTMLElement, value: string): void {
  for (const choice of group.querySelectorAll("button"))
    choice.setAttribute("aria-pressed", `${choice.value === value}`);
}

export function onChoice(group: HTMLElement, choose: (value: string) => void): void {
  for (const choice of group.querySelectorAll("button")) choice.onclick = () => choose(choice.value);
}

/** Whether the keys and the clipboard belong to something other than the board. */
export function isElsewhere(event: Event): boolean {
  const isInField =
    event.target instanceof Element && event.target.closest("input:not([type=checkbox]), textarea, select, dialog");
  return Boolean(isInField) || Boolean(byId("table").hidden);
}
