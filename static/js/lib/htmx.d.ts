/** The part of htmx that the scripts call. django-htmx serves the library. */
declare const htmx: {
  ajax(
    method: string,
    url: string,
    options: { source?: Element; target: Element; swap?: string; values?: Record<string, string> },
  ): Promise<void>;
  swap(target: Element, html: string, how: { swapStyle: string }, options?: { select?: string }): void;
};
