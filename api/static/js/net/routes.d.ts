// What each route of openapi.yaml takes and gives, by its path. A game's or a party's go without their start.

import type { paths } from "../../../../.generated/openapi";

export type Gets = Routes<paths, "get">;
export type Posts = Routes<paths, "post">;
export type GameGets = Routes<Under<"/games/{id}">, "get">;
export type GamePosts = Routes<Under<"/games/{id}">, "post">;
export type PartyGets = Routes<Under<"/parties/{id}">, "get">;
export type PartyPosts = Routes<Under<"/parties/{id}">, "post">;

type Under<Start extends string> = {
  [Path in keyof paths as Path extends `${Start}${infer Rest}` ? Rest : never]: paths[Path];
};

type Routes<Paths, Method extends keyof Paths[keyof Paths]> = {
  [Path in keyof Paths as Paths[Path][Method] extends Operation ? Path : never]: Route<Paths[Path][Method]>;
};

type Operation = { parameters: { path?: object; query?: object }; requestBody?: object; responses: object };

type Route<Found> = Found extends Operation
  ? {
      parameters: Omit<Given<Found["parameters"]["path"]> & Given<Found["parameters"]["query"]>, "id">;
      body: Json<Found["requestBody"]>;
      answer: Json<Found["responses"][keyof Found["responses"]]>;
    }
  : never;

type Given<Part> = [Part] extends [undefined] ? {} : NonNullable<Part>;
type Json<Message> = Message extends { content: { "application/json": infer Shape } } ? Shape : never;
