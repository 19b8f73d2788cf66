/** False only where `scripts/test` has found no usable Python and said so. CI skips nothing. */
export const hasPython = !process.env.PODHRADI_TEST_WITHOUT_PYTHON || Boolean(process.env.CI);
