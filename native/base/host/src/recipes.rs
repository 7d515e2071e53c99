//! The notices by which one module learns the recipes that another has given the server.

/// Answered by [`RecipesListed`].
#[derive(Debug)]
pub struct RecipesAsked;

#[derive(Debug)]
pub struct RecipesListed(pub Vec<ListedRecipe>);

#[derive(Debug, Clone)]
pub struct ListedRecipe {
    pub key: String,
    /// The materials that each filled cell takes, row by row.
    pub cells: Vec<Vec<String>>,
}
