/**
 * Beans, made of codecs: their properties in the order of precedence, their fingerprint and their
 * hash. Generated code calls this package; users do not.
 */
package dev.keysmith.layout;
