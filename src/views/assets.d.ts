// scripts/build-pages.js generates assets.js.
export function browserApps(): Record<
  "console" | "view",
  { readonly style: string; readonly script: string }
>;
