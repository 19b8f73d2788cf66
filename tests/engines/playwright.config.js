export default {
  outputDir: "../../test-results",
  timeout: 300_000,
  expect: { timeout: 20_000 },
  workers: 1,
  reporter: "list",
  projects: ["firefox", "webkit"].flatMap((engine) => [
    { name: `${engine}-wide`, use: { engine, size: { width: 1280, height: 800 }, theme: "light" } },
    // Neither lets a window be as narrow as a phone.
    { name: `${engine}-narrow`, use: { engine, size: { width: 500, height: 900 }, theme: "dark" } },
    {
      name: `${engine}-site`,
      use: { engine, size: { width: 1280, height: 800 }, theme: "light", onSite: true },
    },
  ]),
};
