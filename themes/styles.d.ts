// A module that loads on demand brings its styles by importing them.
declare module "*.css";
