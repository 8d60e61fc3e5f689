/** Connects the table reader to the jobs: which bean each row becomes. */
package dev.keysmith.example.input;
