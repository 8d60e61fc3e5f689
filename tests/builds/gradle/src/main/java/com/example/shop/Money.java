package com.example.shop;

public record Money(int cents) {}
