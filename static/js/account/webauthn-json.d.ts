/** Calls the browser's passkey functions with JSON in place of bytes. allauth serves the library. */
declare const webauthnJSON: {
  create(options: unknown): Promise<unknown>;
  get(options: unknown): Promise<unknown>;
};
