import config from "../../playwright.config.js";

export default { ...config, testDir: ".", outputDir: "../../test-results" };
