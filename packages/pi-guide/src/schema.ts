import * as z from "zod/mini";

const described = <Schema extends z.ZodMiniType>(description: string, schema: Schema) =>
	schema.check(z.describe(description));

export const textSchema = z.string();

export const guideSchema = z.looseObject({
	$schema: z.optional(z.string()),
	enabled: described(
		"Whether `active` applies. An enabled project wins over the global file.",
		z.optional(z.boolean()),
	),
	active: described("The name of one of this scope's guidelines.", z.nullish(z.string())),
	stacked: described(
		"More of this scope's guidelines. They apply whatever is enabled.",
		z.optional(z.array(z.string())),
	),
	guidelines: described("Each guideline's text, by name.", z.optional(z.record(z.string(), textSchema))),
	text: described('The older format: one guideline, which becomes "default".', z.optional(textSchema)),
});

/** Leaves the guidelines to be checked one by one, so that a bad one does not take the others down. */
export const settingsSchema = z.extend(guideSchema, { guidelines: z.optional(z.record(z.string(), z.unknown())) });

const glob = z.string().check(z.minLength(1));

export const frontmatterSchema = z.object({
	paths: z.optional(
		z.union([glob, z.array(glob).check(z.minLength(1))], 'must be a list of globs, such as ["**/*.sql"].'),
	),
	description: z.nullish(z.string()),
});

export type Frontmatter = z.infer<typeof frontmatterSchema>;

export const publishedSchemas = { "guide.schema.json": guideSchema };
