/** A game's JSON, YAML, Unity and Godot files as rows. Each format is read into one kind of tree, which knows where its values stand. */
@NullMarked
package org.tiltyard.io.sources.tree;

import org.jspecify.annotations.NullMarked;
